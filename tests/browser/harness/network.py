"""Ways for a phone's WebSockets to fail."""

from tests.browser.harness.phone import Phone

OUTAGE = "WebSocket connection|net::ERR_"

MORTAL_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    for (const type of ["message", "close"]) {
      this.addEventListener(type, (event) => this.dead && event.stopImmediatePropagation());
    }
  }
  send(message) { if (!this.dead) super.send(message); }
  close() { if (!this.dead) super.close(); }
  closeAtLast() {
    return new Promise((closed) => {
      this.dead = false;
      this.addEventListener("close", () => closed());
      super.close();
    });
  }
};"""

HANGING_SOCKETS = """window.WebSocket = class {
  static OPEN = 1;
  readyState = 0;
  close() {}
};"""


class Sockets:
    """Make this before the page opens."""

    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        phone.context.add_init_script(MORTAL_SOCKETS)

    @property
    def opened(self) -> int:
        return self._phone.page.evaluate("sockets.length")

    def deaden(self) -> None:
        """They look open to both ends, and carry nothing."""
        self._phone.page.evaluate("sockets.forEach((socket) => socket.dead = true)")

    def close_the_dead(self) -> None:
        self._phone.page.evaluate("""Promise.all(sockets
          .filter((socket) => socket.dead && socket.readyState === WebSocket.OPEN)
          .map((socket) => socket.closeAtLast()))""")


def refuse_sockets(phone: Phone) -> None:
    phone.page.route_web_socket("**/api/socket", lambda socket: socket.close())


def hang_sockets(phone: Phone) -> None:
    """They neither open nor fail."""
    phone.context.add_init_script(HANGING_SOCKETS)
