const RIGHT_TO_LEFT = ["Arab", "Hebr", "Thaa"];

export const directionOf = (tag: string) =>
  RIGHT_TO_LEFT.includes(new Intl.Locale(tag).maximize().script!) ? "rtl" : "ltr";
