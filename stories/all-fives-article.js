/** An article as its author would write it: plain HTML, and no script of its own. */

const LOGO = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-12 -12 24 24"><circle r="9.5" fill="#f4dfa4"/><path d="M3.5-5.5h-6l-.8 5q7-2 7 3t-7.5 2.5" fill="none" stroke="#7a1f2b" stroke-width="2.2" stroke-linejoin="round"/></svg>',
)}`;

export const ARTICLE = `
<style>
  .how-to {
    --pipworks-piece-back-image: url("${LOGO}");
    max-width: 44rem;
    margin: 0 auto;
    padding: 1rem 0.75rem 4rem;
    background: #fff;
    color: #26221c;
    font: 1.1rem/1.55 Georgia, serif;
  }
  .how-to h1, .how-to h2 { line-height: 1.15; }
  .how-to h2 { margin-top: 2.2rem; }
</style>
<article class="how-to" lang="en">
  <h1>How to play All Fives</h1>
  <p>
    In most domino games you score when the hand is over. In All Fives you can score with every tile. Add up the open ends of the
    line: if they make a multiple of five, those points are yours.
  </p>

  <h2>Counting the ends</h2>
  <p>Tiles are laid so that the touching halves match. Only the two outer halves count.</p>
  <domino-diagram variant="all-fives" line="6-4, 6-3 left, 4-1 right, 2-1 {Three and two make five.}"></domino-diagram>
  <p>A double lies across the line. While it is at an end, both its halves count.</p>
  <domino-diagram variant="all-fives" line="6-4, 6-2 left, 4-4 {The double four is worth eight.}"></domino-diagram>

  <h2>The spinner</h2>
  <p>
    The first double is the spinner. Once it has a tile on each side, it takes one at the top and one at the bottom too. Which tile
    of this hand would score?
  </p>
  <domino-diagram variant="all-fives" line="5-5, 5-0 right, 5-3 left" hand="6-3, 5-2, 4-0, 1-1"></domino-diagram>
  <p>It is the five-two, on top of the spinner: three, blank and two make five.</p>

  <h2>A whole hand</h2>
  <p>Step through this short hand, with both players' tiles face up.</p>
  <domino-table
    id="replay"
    mode="replay"
    at="1"
    variant="all-fives"
    players="Ana, Ben"
    script='{"deals":[{"hands":[["5-5","5-3","2-2","6-1","4-0"],["5-0","5-2","6-3","6-6","4-4"]],"stock":["5-4"]}]}'
    moves="{Five tiles each, to keep it short.}
      5-5 {Both halves count, so the lead scores ten.}
      5-0 right {Ten again: the double is still at an end, and a blank adds nothing.}
      5-3 left {Both sides of the spinner are covered. It stops counting, and opens up and down.}
      5-2 up {3 + 0 + 2.}
      2-2 {Seven scores nothing, and leaves Ben a chance.}
      6-3 {He takes it: 6 + 0 + 4.}
      6-1 {1 + 0 + 4.}
      draw {Nothing fits, so Ben draws.}
      5-4 down
      4-0 down {Five more, and Ana is out. She also gets the twenty pips left in Ben's hand.}"
  ></domino-table>

  <h2>Your move</h2>
  <domino-table
    id="puzzle"
    mode="puzzle"
    variant="all-fives"
    script='{"deals":[{"hands":[["5-5","5-3","3-3","3-1","5-2","6-2"],["5-0","4-0","4-2","6-6","6-1","1-0"]]}]}'
    moves="5-5, 5-0 right, 5-3 left, 4-0 {Score ten, twice in a row.}"
    answer="3-3 {The double counts six.} 4-2, 5-2 up {The top of the spinner is an end too.}"
  ></domino-table>

  <h2>Today's deal</h2>
  <p>All Fives is at its best with a partner. Everyone gets the same deal today, so you can compare scores.</p>
  <domino-table
    id="daily"
    variant="all-fives"
    teams
    team-names="Reds, Blues"
    rounds="2"
    seed="daily"
    storage-key="all-fives"
    heading="The Fives Club daily"
  >
    <span slot="heading"><img src="${LOGO}" alt="" width="28" height="28" style="vertical-align: -7px" /> The Fives Club daily</span>
    <p slot="result">Not sure where it went wrong? Press Review, or <a href="#replay" style="color: inherit">read the hand above</a> again.</p>
  </domino-table>
</article>`;
