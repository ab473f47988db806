/** The well of a diagram, top row first. An outline is a small letter. */
export const drawnIn = (diagram) =>
  diagram
    .locator('[part=well] > *')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map(({ dataset }) => dataset.kind ?? dataset.tint?.toLowerCase() ?? '.').join(''),
      ),
    )
