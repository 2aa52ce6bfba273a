// The Universal Chess Interface, a line at a time.
//
// `stop`, `ponderhit`, `isready` and `quit` act at once. The other commands wait their turn in a
// queue that a thread works off, so they may be piped in or sent during a search. A mistake is
// answered with "info string error: ...", and what is unknown with "info string ignored: ...".
#pragma once

#include "problem.h"

#include <stdio.h>

struct uci_session;

// NULL if no thread can be started.
struct uci_session *uci_session_create(FILE *out, struct problem *problem);

// Overwrites the line. Returns false after `quit`.
bool uci_session_handle(struct uci_session *session, char *line);

void uci_session_complain(struct uci_session *session, const char *mistake);

// First works off the queue, stopping only searches that would never end.
void uci_session_destroy(struct uci_session *session);
