import { describeOddHosts } from './odd-hosts.ts';

describeOddHosts(0, 2);
