/** Line icons on a grid of 24. */
export const ROOM_ICONS = {
  friends:
    'M9 11a3.5 3.5 0 1 0-.01 0M2.5 20c0-4 3-6 6.5-6s6.5 2 6.5 6M16 4.3a3.4 3.4 0 0 1 0 6.4M18 14.5c2.2.8 3.5 2.6 3.5 5.5',
  speech: 'M6 4.5h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3',
  eye: 'M2 12s3.5-6.5 10-6.5S22 12 22 12s-3.5 6.5-10 6.5S2 12 2 12M12 9a3 3 0 1 0 .01 0',
  share: 'M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2',
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  done: 'm5 12.5 5 5 9-11',
  plus: 'M12 5v14M5 12h14',
  chair: 'M7 13V4h10v9M5 13h14v3H5ZM7 16v5M17 16v5',
  rules: 'M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0',
  leave: 'M10 4H5v16h5M10 12h11m-4-4 4 4-4 4',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  skip: 'm5 7 6 5-6 5M13 7l6 5-6 5',
} as const;
