import { render } from "preact";

render(<h1>Two Rooms</h1>, document.body);
