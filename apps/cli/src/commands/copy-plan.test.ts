import { expect, test } from 'vitest';
import { planCopies } from './copy-plan.ts';

test.each([
  ['a', 'prod:b', 'upload', 'prod', 'a', 'b'],
  ['dir/a/', 'prod:/srv/', 'upload', 'prod', 'dir/a/', '/srv/a'],
  ['a', 'prod:', 'upload', 'prod', 'a', './a'],
  ['a', 'prod:~', 'upload', 'prod', 'a', '~/a'],
  ['a', 'prod:/', 'upload', 'prod', 'a', '/a'],
  ['./x:y', 'me@10.0.0.5:2222:z:w', 'upload', 'me@10.0.0.5:2222', './x:y', 'z:w'],
  ['me@[::1]:22', 'a', 'download', 'me@[::1]', '22', 'a'],
  ['prod:/var/log/', '.', 'download', 'prod', '/var/log/', './log'],
])('cp %s %s', (source, destination, direction, host, from, to) => {
  expect(planCopies([source, destination])).toEqual([{ direction, host, from, to }]);
});

test.each([
  [['a', 'b'], 'one side'],
  [['one:a', 'two:b'], 'one side'],
  [['a', 'b', 'prod:c'], 'end the destination with /'],
  [['prod:..', './'], 'no name'],
  [['prod:a', ''], 'empty'],
])('cp %j is refused', (paths, cause) => {
  expect(() => planCopies(paths)).toThrow(cause);
});
