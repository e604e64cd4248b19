import { mdiAlertCircle, mdiClose, mdiRobot } from "@mdi/js";
import { useRef, useState } from "preact/hooks";
import * as say from "words";
import { Button } from "../../../components/Button.tsx";
import { Icon, IconButton } from "../../../components/Icon.tsx";
import { Dialog, Sheet } from "../../../components/Sheet.tsx";
import { explain, request } from "../../../platform/api.ts";
import { notify } from "../../../platform/notice.ts";
import { useParty } from "../../../platform/party.ts";
import type { CardCheck, CardInfo, CardParts, Emblem, OwnCard } from "../../../protocol.gen.ts";
import "../../../styles/card-editor.css";
import { distinct, sameCard, withThoseNamed } from "../definitions/ownCard.ts";
import { saveCard } from "../definitions/savedCards.ts";
import type { Editor } from "../editor.ts";
import { AbilitiesPage } from "./AbilitiesPage.tsx";
import { CardPicker } from "./CardPicker.tsx";
import { checkCard, useAnswer } from "./checks.ts";
import { FacePage } from "./FacePage.tsx";
import { Faults } from "./Faults.tsx";
import type { Form } from "./form.ts";
import { withAdded, withEdited } from "./inDeck.ts";
import { Preview } from "./Preview.tsx";
import { startsAmong } from "./starts.ts";
import { TrialSheet } from "./TrialSheet.tsx";
import { useUnfinished } from "./unfinished.ts";
import { WinningPage } from "./WinningPage.tsx";

const TYPING_PAUSE_MS = 200;

const PAGES = [
  { name: say.editor_face, Page: FacePage, fields: ["name", "text", "colour", "emblem"] },
  { name: say.editor_winning, Page: WinningPage, fields: ["wins"] },
  { name: say.editor_abilities, Page: AbilitiesPage, fields: ["starts", "gives", "power"] },
];

const pageOf = ({ field }: { field: string }) =>
  PAGES.findIndex(({ fields }) => fields.includes(field));

const blanksOf = (card: OwnCard): string[] =>
  (["name", "text", "wins"] as const).filter((field) => !card[field]);

const fetchMaterials = () =>
  Promise.all([request<CardParts>("cards/parts"), request<Emblem[]>("emblems")]);

interface Props {
  /** Where the work starts, unless some is left from before. */
  original: OwnCard;
  editor: Editor;
  onClose(): void;
}

function Bench(
  { original, editor, onClose, ...materials }: Props & Pick<Form, "parts" | "emblems">,
) {
  const party = useParty();
  const unfinished = useUnfinished();
  const begun = unfinished.cards.find(({ id }) => id === original.id);
  const card = begun ?? original;
  const [isNew] = useState(!editor.ownCards.some(({ id }) => id === original.id));
  const [page, setPage] = useState(0);
  // What is merely not filled in yet is no fault until they want to go on.
  const [insisted, setInsisted] = useState(false);
  const [task, setTask] = useState<"copy" | "try" | "discard">();
  const [unsaved, setUnsaved] = useState<CardCheck>();
  const body = useRef<HTMLElement>(null);
  const busy = useRef(false);
  const endTask = () => setTask(undefined);

  const own_cards = distinct([...withThoseNamed(card, editor.ownCards), ...editor.draft.own_cards]);
  const draft = { card, choice: { ...withEdited(editor.draft, card), own_cards } };
  const ask = async () => ({ ...await checkCard(draft), blank: blanksOf(card) });
  const { answer: check, trouble } = useAnswer(draft, ask, TYPING_PAUSE_MS);
  const problems = (check?.problems ?? []).filter(({ field }) =>
    insisted || !check!.blank.includes(field)
  );
  const change = (changes: Partial<OwnCard>) => unfinished.keep({ ...card, ...changes });
  const emblem = materials.emblems.find(({ id }) => id === card.emblem)?.path ??
    check?.cards[0].emblem;
  const misfit = ({ works }: CardCheck) =>
    works.find(({ mode, works }) => !works && mode === party.view.party.mode);
  const barred = check && misfit(check);
  const warnings = [
    ...check?.warnings ?? [],
    ...barred ? [say.builder_not_on_one_phone({ reason: barred.text })] : [],
  ];
  const form = { ...materials, card, change, emblem, problems, warnings };

  async function ifSound(goOn: (check: CardCheck) => void) {
    if (busy.current) return;
    busy.current = true;
    try {
      const checked = await checkCard(draft);
      const [problem] = checked.problems;
      if (!problem) return goOn(checked);
      setInsisted(true);
      body.current?.scrollTo(0, 0);
      if (pageOf(problem) >= 0) setPage(pageOf(problem));
    } catch (error) {
      notify(explain(error));
    } finally {
      busy.current = false;
    }
  }

  /** As the server keeps it, without stray spaces and the like. */
  const tidied = ({ cards: [info] }: CardCheck) => info.as_own ?? card;

  function finish(checked: CardCheck, kept: boolean) {
    const [{ id, group }] = checked.cards;
    const joins = (isNew || !kept) && !misfit(checked);
    editor.edit((draft) => {
      const edited = withEdited(draft, tidied(checked));
      return joins || edited.cards.includes(id)
        ? withAdded(edited, tidied(checked), group)
        : edited;
    });
    if (!kept) return onClose();
    notify(joins ? say.editor_saved_and_added : say.builder_saved_notice);
    leave();
  }

  function save(checked: CardCheck) {
    if (saveCard(tidied(checked))) finish(checked, true);
    else setUnsaved(checked);
  }

  function leave() {
    onClose();
    unfinished.drop(card);
  }

  function close() {
    if (!begun || (!isNew && sameCard(card, original))) return leave();
    notify(say.editor_kept_unfinished);
    onClose();
  }

  function copy({ as_own }: CardInfo) {
    unfinished.keep({ ...as_own!, id: card.id });
    endTask();
  }

  const { name, Page } = PAGES[page];
  return (
    <Dialog class="builder card-editor" onClose={close}>
      {(titleId) => (
        <>
          <div class="builder-head">
            <h2 id={titleId} class="spoken">{say.editor_title}</h2>
            {PAGES.map(({ name }, place) => (
              <button
                key={name}
                type="button"
                class="builder-tab"
                aria-current={place === page}
                onClick={() => setPage(place)}
              >
                {name}
                {problems.some((it) => pageOf(it) === place) && <Icon path={mdiAlertCircle} />}
              </button>
            ))}
            <IconButton path={mdiClose} label={say.common_close} onClick={close} />
          </div>
          <Preview {...{ card, emblem, check, trouble }}>
            {!begun && !card.name && (
              <Button onClick={() => setTask("copy")}>{say.editor_start_from}</Button>
            )}
          </Preview>
          <section key={page} ref={body} class="builder-body scrolls" aria-label={name}>
            <div class="stack settings">
              <Faults
                form={form}
                fields={problems.filter((it) => pageOf(it) < 0).map((it) => it.field)}
              />
              <Page form={form} />
              {page === 0 && begun && (
                <Button look="quiet" onClick={() => setTask("discard")}>
                  {say.editor_discard({ isNew })}
                </Button>
              )}
            </div>
          </section>
          <div class="row editor-actions">
            <Button icon={mdiRobot} onClick={() => ifSound(() => setTask("try"))}>
              {say.editor_try}
            </Button>
            <Button look="primary" onClick={() => ifSound(save)}>{say.builder_save}</Button>
          </div>
          {task === "try" && (
            <TrialSheet draft={{ ...draft, players: party.view.plan.players }} onClose={endTask} />
          )}
          {task === "copy" && (
            <CardPicker
              title={say.editor_start_from_title}
              cards={startsAmong(Object.values(party.cards))}
              onCard={copy}
              onClose={endTask}
            />
          )}
          {task === "discard" && (
            <Sheet title={say.editor_discard_question({ isNew })} onClose={endTask}>
              <Button onClick={leave}>{say.editor_discard_it}</Button>
              <Button look="primary" onClick={endTask}>{say.editor_go_on}</Button>
            </Sheet>
          )}
          {unsaved && (
            <Sheet title={say.editor_not_saved} onClose={() => setUnsaved(undefined)}>
              <p class="problem" role="alert">{say.builder_storage_failed}</p>
              <p>{say.editor_deck_keeps_it}</p>
              <Button look="primary" onClick={() => finish(unsaved, false)}>
                {say.editor_use_unsaved}
              </Button>
            </Sheet>
          )}
        </>
      )}
    </Dialog>
  );
}

export function CardEditor(props: Props) {
  const { answer, trouble } = useAnswer("materials", fetchMaterials);
  if (answer) return <Bench {...props} parts={answer[0]} emblems={answer[1]} />;
  return trouble ? <Sheet title={say.editor_title} onClose={props.onClose}>{trouble}</Sheet> : null;
}
