/** A gateway to the origin given, in a process of its own as `parlour serve` has it. */
import { openGateway } from "../../../cli/serve/gateway.ts";

const gateway = await openGateway("127.0.0.1", 0);
gateway.forwardTo(process.argv[2]);
process.on("disconnect", () => process.exit());
process.send(gateway.port);
