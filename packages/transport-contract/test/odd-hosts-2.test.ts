import { describeOddHosts } from './odd-hosts.ts';

describeOddHosts(1, 2);
