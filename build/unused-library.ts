// Stands in for the schema and migration libraries inside electron-store, which take longer to load than all
// of the game's own code. The game checks its saves itself, so they are never called.
export const Ajv2020 = undefined;
export default undefined;
