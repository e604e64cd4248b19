import type { Form } from "./form.ts";

/** What is wrong with these fields, to stand beside them. */
export function Faults({ form, fields }: { form: Form; fields: string[] }) {
  const problems = form.problems.filter(({ field }) => fields.includes(field));
  return (
    <div class="stack alerts" role="alert">
      {problems.map(({ text }) => <p key={text} class="problem fault">{text}</p>)}
    </div>
  );
}

export function Warnings({ warnings }: Form) {
  return (
    <div class="stack alerts" role="status">
      {warnings.map((text) => <p key={text} class="problem">{text}</p>)}
    </div>
  );
}
