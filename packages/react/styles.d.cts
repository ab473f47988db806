// Lets TypeScript accept the import of `styles.css` in a project that declares no stylesheets.
export {}
