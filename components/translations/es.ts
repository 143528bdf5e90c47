export default import.meta.glob<Record<string, string>>('./es/*.ts', { eager: true, import: 'default' });
