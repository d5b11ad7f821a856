// The policy file format. This is a separate entry point because the YAML parser and zod are slow to load.
export { validatePolicy, parsePolicy } from './parse.ts'
export { toJsonSchema, defineOneOrMany, policySchema, ruleSchema, defineCaseInsensitiveEnum } from './schema.ts'
export { parseYamlFile, type YamlFile } from './yaml-file.ts'
