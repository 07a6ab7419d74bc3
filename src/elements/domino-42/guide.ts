import type { FortyTwoView } from '../../games/forty-two/view.js';
import { fortyTwoGuide as english } from '../../locales/en/forty-two-guide.js';
import { winChance, type Guide } from '../table/panels/guide.js';

export const guide: Guide<FortyTwoView> = {
  english,

  howToPlay: (say, { forceBid, doubles, nello, target }) => [
    say('ft.help.points'),
    `${say('ft.help.bid')} ${say(forceBid ? 'ft.help.force' : 'ft.help.redeal')}`,
    `${say('ft.help.follow')} ${say(`ft.help.${doubles}`)}`,
    nello ? say('ft.help.nello') : '',
    say('ft.help.marks', { n: target }),
  ],

  explain: ({ say }, analysis) => winChance(say, analysis),
};
