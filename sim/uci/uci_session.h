// The Universal Chess Interface, a line at a time.
//
// A search runs on its own thread, so `stop`, `isready` and `quit` act at once. Any other command
// first lets a running search finish, or stops it if it has no limit: commands may be piped in.
// A mistake is answered with "info string error: ..." and changes nothing.
#pragma once

#include <stdbool.h>
#include <stdio.h>

struct uci_session;

struct uci_session *uci_session_create(FILE *out);

// Overwrites the line. Returns false after `quit`.
bool uci_session_handle(struct uci_session *session, char *line);

void uci_session_complain(struct uci_session *session, const char *mistake);

// Lets a search finish, as for any other command, and frees the session.
void uci_session_destroy(struct uci_session *session);
