import { expect, test } from 'vitest';
import { asksForPassword } from './by-secret.ts';

test.each([
  'Password: ',
  'password:',
  "me@new.example's password: ",
  '(me@host) Password:',
  'Password for me@EXAMPLE.ORG: ',
  'Enter LDAP Password:',
  'Passwort: ',
  'Mot de passe : ',
])('%j may be given the password', (prompt) => {
  expect(asksForPassword(prompt)).toBe(true);
});

test.each([
  'Verification code: ',
  'One-time password: ',
  "One-time password (OATH) for `me': ",
  'OTP Password:',
  'New password: ',
  'Retype new password: ',
  '(current) UNIX password: ',
  'Password & verification code: ',
  'Passcode or option (1-2): ',
  '',
])('%j may not', (prompt) => {
  expect(asksForPassword(prompt)).toBe(false);
});
