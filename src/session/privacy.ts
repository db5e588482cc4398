export { asksForPrivacy } from '../recall/sessions/privacy.ts'
