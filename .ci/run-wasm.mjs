// Runs a Rust test program as WebAssembly, with nothing imported from the host.
// It cannot print: a failed test is a trap, whose stack names the test.
import { readFile } from "node:fs/promises";

Error.stackTraceLimit = 30;
const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
console.log(`WebAssembly: the tests ended with status ${process.exitCode}`);
