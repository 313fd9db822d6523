// One line a maze, exported as "PLACE-ID". Stored replays depend on these mazes and their order.
export { default as "01-first-bite" } from "./01-first-bite.txt" with { type: "text" };
