export { FileRecap } from "./FileRecap.tsx";
export { PartyRecap } from "./PartyRecap.tsx";
export { Evening } from "./evening/Evening.tsx";
