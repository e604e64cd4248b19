export function Credits() {
  return (
    <p class="credits">
      Two Rooms and a Boom is a game by Alan Gerding and Sean McCoy. This app is unofficial. Emblems
      from <span>game-icons.net (CC BY 3.0).</span>
    </p>
  );
}
