// One entry point for both, since each further one splits the first load into more files.
export { Builder } from "./Builder.tsx";
export { SharedPlayset } from "./SharedPlayset.tsx";
