/** For `@submit`: the page stays, and `run` gets the form's fields. */
export const submitting =
  (run: (fields: FormData) => void) =>
  (event: Event): void => {
    event.preventDefault();
    run(new FormData(event.target as HTMLFormElement));
  };
