export function Drawing({ path }: { path?: string }) {
  return (
    <svg viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
