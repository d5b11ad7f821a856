// The wire format between a gateway and its clients. docs/gateway.md describes the endpoints.
export * from './call-result.ts'
export * from './constants.ts'
export { idSchema } from './fields.ts'
export * from './replies.ts'
export * from './requests.ts'
