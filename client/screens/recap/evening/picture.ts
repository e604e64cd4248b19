/** The evening as a poster. Each part is drawn from a height down, and says where it ended. */

import { mdiBomb, mdiTrophy } from "@mdi/js";
import * as say from "words";
import { SYMBOLS } from "../../../components/Marks.tsx";
import { apart } from "../../../platform/language.ts";
import type { EveningView } from "../../../protocol.gen.ts";
import { ranked } from "../rank.ts";
import { Brush, type Lettering } from "./brush.ts";
import { colourOf, teamScore, turnout, whenItWas, whoLeads } from "./evening.ts";

const WIDTH = 1080;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const GAP = 16;
// These keep the picture within the 16 million pixels that an iPhone gives a canvas.
const MOST_GAMES = 30;
const MOST_PLACINGS = 300;

const NOTE: Lettering = { size: 28, colour: "lilac" };
const PROSE: Lettering = { size: 32, colour: "cream" };

type Part = (brush: Brush, evening: EveningView, top: number) => number;

function heading(brush: Brush, text: string, top: number): number {
  brush.line(text, MARGIN, top + 66, INNER, { size: 48, colour: "amber", display: true });
  return top + 110;
}

function column(index: number, columns: number) {
  const width = (INNER - GAP * (columns - 1)) / columns;
  return { x: MARGIN + index * (width + GAP), width };
}

const masthead: Part = (brush, evening) => {
  brush.box(0, 0, WIDTH, 270, 0, "dusk");
  brush.box(0, 270, WIDTH, 10, 0, "amber");
  brush.icon(mdiBomb, WIDTH - MARGIN - 190, 40, 190, "amber");
  const width = INNER - 210;
  brush.line(say.page_title, MARGIN, 62, width, { ...NOTE, size: 36, display: true });
  brush.line(say.evening_screen_title, MARGIN, 140, width, { ...PROSE, size: 104, display: true });
  brush.line(turnout(evening), MARGIN, 222, width, { size: 32, colour: "amber" });
  return 280;
};

const leaders: Part = (brush, evening, top) => {
  const lettering = { size: 50, colour: "night", display: true };
  const width = INNER - 190;
  const said = [whoLeads(evening), teamScore(evening)].filter((text) => text !== undefined);
  const lines = brush.lines(said[0], width, lettering);
  const textHeight = lines.length * 60 + (said[1] ? 46 : 0);
  const height = Math.max(150, textHeight + 50);
  const y = top + 44;
  brush.box(MARGIN, y, INNER, height, 28, "amber");
  brush.icon(mdiTrophy, MARGIN + 30, y + height / 2 - 52, 104, "night");
  const first = y + (height - textHeight) / 2 + 30;
  lines.forEach((line, i) => brush.line(line, MARGIN + 160, first + i * 60, width, lettering));
  if (said[1]) {
    const below = first + lines.length * 60 - 6;
    brush.line(said[1], MARGIN + 160, below, width, { ...PROSE, colour: "night" });
  }
  return y + height;
};

const games: Part = (brush, { games }, top) => {
  top = heading(brush, say.evening_screen_games, top);
  const earlier = Math.max(0, games.length - MOST_GAMES);
  if (earlier) {
    brush.line(say.evening_screen_earlier_games({ games: earlier }), MARGIN, top + 12, INNER, NOTE);
    top += 44;
  }
  const shown = games.slice(earlier);
  const columns = shown.length === 4 ? 2 : Math.min(3, shown.length) || 1;
  shown.forEach((game, i) => {
    const { x, width } = column(i % columns, columns);
    const y = top + Math.floor(i / columns) * (104 + GAP);
    const label = say.evening_screen_game({ number: earlier + i + 1 });
    brush.box(x, y, width, 104, 20, colourOf(game));
    brush.icon(SYMBOLS[colourOf(game)], x + 16, y + 28, 48, "cream");
    brush.line(label, x + 78, y + 30, width - 94, { ...PROSE, size: 24 });
    brush.line(game.title, x + 78, y + 68, width - 94, { ...PROSE, size: 38, display: true });
  });
  return top + Math.ceil(shown.length / columns) * (104 + GAP) - GAP;
};

const standings: Part = (brush, { standings }, top) => {
  if (!standings.length) return top;
  top = heading(brush, say.recap_screen_score, top);
  const shown = standings.slice(0, MOST_PLACINGS);
  const columns = shown.length > 30 ? 3 : 2;
  const [size, pitch] = columns === 3 ? [24, 48] : [32, 68];
  const rows = Math.ceil(shown.length / columns);
  shown.forEach(({ name, rank, wins }, i) => {
    const { x, width } = column(Math.floor(i / rows), columns);
    const y = top + i % rows * pitch;
    const [height, first] = [pitch - 8, rank === 1 && wins > 0];
    const middle = y + height / 2 + 1;
    brush.box(x, y, width, height, 12, first ? "cream" : "dusk");
    const [ink, accent] = first ? ["night", "night"] : ["cream", "amber"];
    const figure = { size, colour: accent, display: true };
    const place = ranked(rank);
    brush.line(place, x + size * 1.1, middle, size * 1.6, { ...figure, align: "center" });
    brush.line(`${apart(name)}`, x + size * 2.2, middle, width - size * 6.2, { size, colour: ink });
    const score = say.recap_screen_wins({ wins });
    brush.line(score, x + width - size / 2, middle, size * 3.2, { ...figure, align: "right" });
  });
  const bottom = top + rows * pitch - 8;
  const players = standings.length - shown.length;
  if (!players) return bottom;
  brush.line(say.recap_screen_and_more({ players }), MARGIN, bottom + 32, INNER, NOTE);
  return bottom + 52;
};

const moments: Part = (brush, { moments }, top) => {
  if (!moments.length) return top;
  top = heading(brush, say.evening_screen_moments, top);
  const [x, width] = [MARGIN + 28, INNER - 56];
  for (const moment of moments) {
    const lines = brush.lines(moment.text, width, PROSE);
    const height = 74 + lines.length * 42;
    brush.box(MARGIN, top, INNER, height, 20, "dusk");
    brush.line(whenItWas(moment), x, top + 34, width, { ...NOTE, display: true });
    lines.forEach((line, i) => brush.line(line, x, top + 76 + i * 42, width, PROSE));
    top += height + GAP;
  }
  return top - GAP;
};

const PARTS = [masthead, leaders, games, standings, moments];

/** Nothing, if the browser has no canvas to give. */
export async function drawEvening(evening: EveningView): Promise<HTMLCanvasElement | undefined> {
  await Brush.loadFonts();
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH });
  const context = canvas.getContext("2d");
  if (!context) return;
  const brush = new Brush(context);
  const draw = () => PARTS.reduce((top, part) => part(brush, evening, top), 0);
  // The first drawing only finds the height, and setting that wipes it.
  canvas.height = Math.ceil(draw()) + MARGIN;
  brush.box(0, 0, WIDTH, canvas.height, 0, "night");
  draw();
  return canvas;
}
