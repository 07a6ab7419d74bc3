/**
 * A page translator puts an element of its own in the place of each text. Lit changes a text by setting `data` on
 * whatever follows its marker comment, so such an element gets a setter that replaces it with the new text.
 */
function replaceWithText(this: Element, text: string): void {
  this.replaceWith(text);
}

function patchTranslated(records: MutationRecord[]): void {
  for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
    if (removedNodes[0]?.nodeType !== Node.TEXT_NODE) continue;
    for (const node of [addedNodes[0], previousSibling, nextSibling]) {
      if (node?.nodeType === Node.ELEMENT_NODE && node.previousSibling?.nodeType === Node.COMMENT_NODE)
        Object.defineProperty(node, 'data', { set: replaceWithText, configurable: true });
    }
  }
}

export function keepUpWithTranslators(root: Node): void {
  new MutationObserver(patchTranslated).observe(root, { childList: true, subtree: true });
}
