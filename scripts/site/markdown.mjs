/** What the manual's Markdown needs to become web pages: links between them, and its examples at work. */

const LOADS_A_SCRIPT = /<script[^>]* src="[^"]*"><\/script>\n/g;

export const pageOf = (name) =>
  name === 'README.md' ? 'index.html' : name.toLowerCase().replace(/md$/, 'html');

/** One that needs a server, or a script of the reader's own, is only shown. */
const canRun = (example) => !/example\.org|importmap/.test(example);

const hasLiveExample = (text) =>
  [...text.matchAll(/^```html\n([^]*?)^```/gm)].some(([, code]) => canRun(code));

/** A page with the real thing on it needs no picture of it, which a phone would have to store. */
export function picturesIn(text) {
  return hasLiveExample(text) ? [] : (text.match(/(?<=\]\()[\w-]+\.jpg(?=\))/g) ?? []);
}

/** The page has the loader. An example that calls `pipworks` needs the whole script. */
function running(example) {
  const whole = /\bpipworks\.\w+\(/.test(example) ? '<script src="../SCRIPTS/pipworks.js"></script>\n' : '';
  const body = example
    .replace(LOADS_A_SCRIPT, '')
    .replace('src="embed.html', 'src="../SCRIPTS/embed.html')
    .replace(/&amp;origin=[^"&]+/, '')
    // What a reader tries here stays out of the app's own sheet and club.
    .replace(/<pipworks-(scorepad|tournament)/, '$& storage-key="manual"');
  return `<div class="live">${whole}${body}</div>\n`;
}

/** Another page, or nothing for a file that only a checkout has. */
function addressOf(href) {
  const [, path, anchor] = /^([^#]*)(.*)$/.exec(href);
  const name = path.split('/').at(-1);
  if (name === 'LICENSE') return '../SCRIPTS/licences.txt';
  if (!path) return href;
  // Here the app is at hand, so a link to what describes the builder's address opens the builder.
  if (href === 'app.md#addresses') return '../index.html?tool=builder';
  return name.endsWith('.md') ? pageOf(name) + anchor : undefined;
}

/** A plugin for markdown-it. */
export function forTheWeb(markdown) {
  const { rules } = markdown.renderer;
  const { fence } = rules;
  rules.fence = (tokens, index, ...rest) => {
    const { info, content } = tokens[index];
    const code = fence(tokens, index, ...rest).replace('<pre>', '<pre tabindex="0">');
    return info === 'html' && canRun(content) ? code + running(content) : code;
  };
  rules.table_open = () => '<div class="scrolls" tabindex="0"><table>';
  rules.table_close = () => '</table></div>';

  markdown.core.ruler.push('for-the-web', (state) => {
    const pictures = picturesIn(state.src);
    const isKept = (token) =>
      token.type === 'image' ? pictures.includes(token.attrGet('src')) : !/^<img/.test(token.content);
    state.tokens = state.tokens.filter(isKept);
    for (const block of state.tokens.filter(({ children }) => children)) {
      block.children = block.children.filter(isKept);
      for (const link of block.children.filter(({ type }) => type === 'link_open')) {
        const address = addressOf(link.attrGet('href'));
        link.attrs = address ? [['href', address]] : [];
      }
    }
  });
}
