import { html, type TemplateResult } from 'lit';
import type { Person } from '../../../host/protocol/room.js';
import { button } from '../../../table/view/parts/controls.js';
import { renderSheet, type SheetContent } from '../../../table/view/parts/render-sheet.js';
import { pickableFaces } from '../../../table/view/settings/looks.js';
import type { Display } from '../../../table/model/table-state.js';
import { renderLobbyMenu, renderRoomSheet, renderSeatChoices } from './lists.js';
import {
  renderFriendsForm,
  renderNameForm,
  renderSignInForm,
  type NameForm,
  type FormInput,
} from './name-form.js';
import { renderRulesForm, type RulesDraft } from './rules-form.js';
import { clubNoteOf, occupantsOf, titleOf, type RoomScene, type Sheet } from '../scene.js';

interface FriendsActions {
  isBusy: boolean;
  lastRoom?: string;
  create(person: Person): void;
  join(code: string): void;
  close(): void;
}

function formSheet(title: string, form: unknown): SheetContent {
  const body = html`<pipworks-room-form
    data-part
    exportparts="button"
    .content=${form}
  ></pipworks-room-form>`;
  return { name: 'room', isForm: true, title, body };
}

/** The one sheet of a room that is open, and what has been typed into it. */
export class RoomSheets {
  current?: Sheet;
  input: FormInput = { person: { name: '' }, code: '', pace: 'live' };
  /** Whether the player has yet to be given a face to start from. */
  needsFace = false;

  readonly #redraw: () => void;
  #rules?: RulesDraft;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  open(sheet?: Sheet): void {
    this.current = sheet;
    this.#rules = undefined;
    this.setInput({ problem: undefined, codeProblem: undefined });
  }

  readonly setInput = (changes: Partial<FormInput>): void => {
    this.input = { ...this.input, ...changes };
    this.#redraw();
  };

  render(
    display: Display,
    scene: RoomScene | undefined,
    friends: FriendsActions,
  ): TemplateResult | undefined {
    const form = { display, input: this.input, isBusy: friends.isBusy, change: this.setInput };
    const drawn =
      this.current?.type === 'friends' ? this.#friends(form, friends) : scene && this.#ofRoom(form, scene);
    return drawn && renderSheet({ ...drawn, onClose: friends.close }, display.say);
  }

  /** Suggests a face, once there are faces and a form to put one in. */
  update({ art }: Display, scene: RoomScene | undefined): void {
    if (!art || !this.current || !this.needsFace) return;
    const free = pickableFaces(art).filter(
      (face) => !scene?.room.seats.some((occupant) => occupant?.face === face),
    );
    const face = free[Math.floor(Math.random() * free.length)];
    this.input = { ...this.input, person: { ...this.input.person, face } };
    this.needsFace = false;
  }

  /** A blank name is not worth a trip to the server. */
  #withPerson({ say }: Display, use: (person: Person) => void): () => void {
    const { name, face } = this.input.person;
    return () => (name.trim() ? use({ name, face }) : this.setInput({ problem: say('refused.name') }));
  }

  #friends(form: NameForm, { lastRoom, create, join }: FriendsActions): SheetContent {
    const body = renderFriendsForm(form, lastRoom, { create: this.#withPerson(form.display, create), join });
    return formSheet(form.display.say('room.friends'), body);
  }

  #ofRoom(form: NameForm, scene: RoomScene): SheetContent | undefined {
    const { room, actions, display } = scene;
    const { say } = display;
    const sheet = this.current;
    switch (sheet?.type) {
      case 'name': {
        const sit = this.#withPerson(display, (person) => actions.sit(person, sheet.seat));
        const isNew = room.seat === null;
        const other = button(say(isNew ? 'room.watch' : 'close'), () => actions.open());
        const fields = room.club && html`<p class="about">${clubNoteOf(scene)}</p>`;
        const body = renderNameForm(form, say(isNew ? 'room.sit' : 'room.save'), sit, { other, fields });
        const host = room.seats[room.host ?? -1]?.name;
        const title =
          isNew && host ? say('room.invited', { name: host, game: titleOf(scene) }) : titleOf(scene);
        return formSheet(title, body);
      }
      case 'seat': {
        if (room.seat === null || sheet.seat >= room.seats.length) return undefined;
        const title = occupantsOf(scene)[sheet.seat]?.name ?? say('room.free');
        return { name: 'room', title, body: renderSeatChoices(scene, sheet.seat) };
      }
      case 'rules': {
        const body = renderRulesForm(scene, this.#rules, (draft) => {
          this.#rules = draft;
          this.#redraw();
        });
        return formSheet(say('room.rules'), body);
      }
      case 'room': {
        const title = say(room.seat === null ? 'room.watching' : 'room.say');
        return { name: 'room', title, body: renderRoomSheet(scene) };
      }
      case 'signIn':
        return formSheet(say('room.signIn'), renderSignInForm(form, actions.signIn));
      case 'menu':
        return { name: 'menu', title: titleOf(scene), body: renderLobbyMenu(scene) };
      default:
        return undefined;
    }
  }
}
