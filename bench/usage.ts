/** What a process has used. That of another process is read from /proc, so needs Linux. */
import { cpuUsage } from "node:process";

/** This process's time on a processor so far, in the system's code as well as its own. */
export function ownCpuMs(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1000;
}

export function cpuMsOf(work: () => void): number {
  const before = ownCpuMs();
  work();
  return ownCpuMs() - before;
}

/** One thread's time on a processor, which a busy machine does not stretch. The main one has the process's id. */
export function threadMs(pid: number, thread = `${pid}`): number {
  return parseInt(Deno.readTextFileSync(`/proc/${pid}/task/${thread}/schedstat`)) / 1e6;
}

/** It leaves out the threads that have ended, as an idle one may at any moment. */
export function allThreadsMs(pid: number): number {
  let sum = 0;
  for (const { name } of Deno.readDirSync(`/proc/${pid}/task`)) {
    try {
      sum += threadMs(pid, name);
    } catch (error) {
      if (name === `${pid}`) throw error;
    }
  }
  return sum;
}

export function peakMegabytes(pid: number): number {
  const [, kilobytes] = Deno.readTextFileSync(`/proc/${pid}/status`).match(/VmHWM:\s+(\d+)/)!;
  return Math.round(Number(kilobytes) / 1024);
}
