import { closeConnections } from "./server/http.ts";
import { reportCapacity } from "./storage/capacity.ts";
import { reportGrowth } from "./storage/growth.ts";
import { reportLargeRecord } from "./storage/large-record.ts";
import { reportLongMatch } from "./storage/long-match.ts";

await reportCapacity();
await reportGrowth();
await reportLongMatch();
await reportLargeRecord();
closeConnections();
