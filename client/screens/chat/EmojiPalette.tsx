const EMOJI = [..."👍👎🔵🔴💣⭐👑🤝👉👀🤔🤫😱😂🙏🚪"];

export function EmojiPalette({ onPick }: { onPick(emoji: string): void }) {
  return (
    <>
      <small>You must stay silent, so you can send only emoji.</small>
      <div class="chips emoji" role="group" aria-label="Emoji">
        {EMOJI.map((emoji) => (
          <button type="button" key={emoji} onClick={() => onPick(emoji)}>{emoji}</button>
        ))}
      </div>
    </>
  );
}
