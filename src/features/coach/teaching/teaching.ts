import type { LocalConnection } from '../../../connect/local/local-connection.js';
import type { PageSetup } from '../../../connect/local/page-setup.js';
import type { Ruleset } from '../../../engine/ruleset.js';
import type { View } from '../../../engine/view.js';
import { registry } from '../../../tag/registry.js';
import type { Definition } from '../../../table/model/definition.js';
import type { Display, TableState } from '../../../table/model/table-state.js';
import type { TableTools } from '../../../table/view/feature.js';
import { ICONS, tool } from '../../../table/view/parts/controls.js';
import type { OpeningAttributes } from '../../articles/study/opening.js';
import type { PuzzleTools } from '../../articles/study/puzzle.js';
import { Drills } from '../drills/drills.js';
import { guests } from '../learning/guest.js';
import { withLesson } from '../lessons/with-lesson.js';
import { loadCoach } from '../load-coach.js';
import { Marker } from '../marker.js';
import { Progress } from '../progress/progress.js';
import type { Drill } from '../progress/schedule.js';
import { withStudy } from '../study/with-study.js';
import type { Activity, ActivityTools } from './activity.js';
import { teachingStyles } from './styles.js';

/** In pixels. */
const LOW_TABLE = 560;

/** What `mode="lesson"` and `mode="study"` add to an article. */
export class Teaching<V extends View> {
  /** What the table is doing, while it is one of those. */
  activity?: Activity<V>;

  readonly #tools: ActivityTools<V>;
  readonly #puzzleTools: PuzzleTools;

  constructor(tools: ActivityTools<V>, puzzleTools: PuzzleTools) {
    this.#tools = tools;
    this.#puzzleTools = puzzleTools;
    tools.host.addStyles([teachingStyles]);
  }

  /** `onStart` is called as each of its games starts. @throws SetupError for attributes that cannot be. */
  adjustSetup(
    page: PageSetup<V>,
    mode: 'lesson' | 'study',
    given: OpeningAttributes,
    onStart: () => void,
  ): PageSetup<V> {
    const tools = this.#tools;
    const begin = (activity: Activity<V> | undefined): Activity<V>['study'] | undefined => {
      onStart();
      this.activity = activity;
      return activity?.study;
    };
    const drills = tools.guest?.drills as Drill<V>[] | undefined;
    if (drills)
      return { setup: page.setup, signature: 'drills', prepare: () => begin(new Drills(tools, drills)) };
    return mode === 'study'
      ? withStudy(tools, page, given, begin)
      : withLesson(tools, this.#puzzleTools, page, given, begin);
  }

  stop(): void {
    this.activity?.stop?.();
    this.activity = undefined;
    this.#tools.marker.show();
  }

  /** Full screen is for the table underneath to give. On a phone, three figures would take the room of the tiles that have to be counted. */
  adjust(display: Display<V>): Display<V> {
    const { guest, sizes, model } = this.#tools;
    const isCramped =
      sizes.size.height < LOW_TABLE && !!this.activity && (model.update?.seats.length ?? 0) > 2;
    return {
      ...display,
      hasFaces: display.hasFaces && !isCramped,
      ...(guest && { isFullScreen: undefined }),
    };
  }

  render(state: TableState<V>): ReturnType<Activity<V>['render']> | undefined {
    const { guest } = this.#tools;
    const slots = this.activity?.render(state);
    return (
      slots && {
        ...slots,
        tool: guest && tool(ICONS.close, state.say('close'), guest.back, { name: 'leave' }),
      }
    );
  }
}

export async function startTeaching<V extends View>(
  tools: TableTools<V>,
  ruleset: Ruleset<V>,
  local: LocalConnection<V>,
  puzzleTools: PuzzleTools,
): Promise<Teaching<V>> {
  const { host } = tools;
  const definition = registry.games[host.localName] as unknown as Definition<V>;
  // The guide words the engine's figures, and the panels have the styles of sheets.
  const [coach] = await Promise.all([loadCoach(tools, definition), tools.loadPanels()]);
  const guest = guests.get(host);
  const progress = new Progress(ruleset.id, guest?.owner ?? host);
  return new Teaching(
    { ...tools, ruleset, local, coach, marker: new Marker(host), progress, guest },
    puzzleTools,
  );
}
