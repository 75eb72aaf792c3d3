import { library } from '@longshell/config/tsdown';

export default library;
