export default import.meta.glob<Record<string, string>>('./ru/*.ts', { eager: true, import: 'default' });
