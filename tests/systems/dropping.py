"""Drops a file on a window as a file manager does, by the XDND protocol."""

from Xlib import X, display, protocol

VERSION = 5


def drop_file(display_name, window_id, path):
    server = display.Display(display_name)
    atom = server.intern_atom
    source = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
    target = server.create_resource_object("window", int(window_id))
    place = server.screen().root.translate_coords(target, 100, 100)

    def send(message, *words):
        target.send_event(protocol.event.ClientMessage(
            window=target, client_type=atom(message), data=(32, [source.id, *words])))

    send("XdndEnter", VERSION << 24, atom("text/uri-list"), 0, 0)
    send("XdndPosition", 0, place.x << 16 | place.y, X.CurrentTime, atom("XdndActionCopy"))
    while True:
        event = server.next_event()
        if event.type == X.SelectionRequest:
            event.requestor.change_property(event.property, event.target, 8,
                                            path.as_uri().encode() + b"\r\n")
            event.requestor.send_event(protocol.event.SelectionNotify(
                time=event.time, requestor=event.requestor, selection=event.selection,
                target=event.target, property=event.property))
        elif event.type == X.ClientMessage and event.client_type == atom("XdndStatus"):
            send("XdndDrop", 0, X.CurrentTime, 0, 0)
        elif event.type == X.ClientMessage and event.client_type == atom("XdndFinished"):
            break
    server.close()
