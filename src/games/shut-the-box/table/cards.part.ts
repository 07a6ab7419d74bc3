import { withCards } from 'pipworks/kit/table';

export const Card = withCards.element!;

if (!customElements.get(Card.tag)) customElements.define(Card.tag, Card);
