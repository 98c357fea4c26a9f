// ssh runs this, as SSH_ASKPASS, with a question. It prints the answer, or fails if the user declined.
import { connect } from "node:net";
import { text } from "node:stream/consumers";

const [address = "", question = ""] = process.argv.slice(2);
const socket = connect(address);
socket.write(`${JSON.stringify({ question, hint: process.env.SSH_ASKPASS_PROMPT })}\n`);
const answer = await text(socket);
process.stdout.write(answer);
process.exitCode = answer ? 0 : 1;
