import { mdiHome } from "@mdi/js";
import type { ComponentChildren } from "preact";
import * as say from "words";
import { ActButton } from "../../../components/Button.tsx";
import { IconButton } from "../../../components/Icon.tsx";
import { News } from "../../../components/News.tsx";
import { useParty } from "../../../platform/party.ts";
import { navigate } from "../../../platform/route.ts";
import { LessonButton } from "../../lesson/buttons.tsx";
import { NewInThisGame } from "../../lesson/places.tsx";
import { EveningButton } from "../../recap/EveningButton.tsx";
import { NameRoomsButton } from "../../rooms/NameRoomsButton.tsx";

interface Props {
  title: string;
  hint: string;
  next: string;
  why?: string;
  children: ComponentChildren;
}

/** The page before a deal. */
export function SetUp({ title, hint, next, why, children }: Props) {
  const { view: { can }, hosting } = useParty();
  const obstacle = why ?? can.deal?.why;
  return (
    <div class="page">
      <header class="page-head">
        <h1>{title}</h1>
        <div class="head-tools">
          <EveningButton small />
          <IconButton path={mdiHome} label={say.fewer_phones_home} onClick={() => navigate("/")} />
        </div>
      </header>
      <main class="page-body columns">
        {children}
        <NewInThisGame />
        <NameRoomsButton />
      </main>
      <footer class="page-foot">
        <News>
          {obstacle ??
            (hosting ? hint : say.fewer_phones_linked)}
        </News>
        <div class="row">
          <LessonButton />
          <ActButton look="primary" why={obstacle} action={{ do: "deal" }}>{next}</ActButton>
        </div>
      </footer>
    </div>
  );
}
