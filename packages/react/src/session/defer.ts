interface Scheduler {
  postTask(task: () => void, options: { priority: 'background' }): Promise<void>
}

/** Work that can wait until the frame is drawn, and is then done once, however often it was asked for. */
export function createDeferral(work: () => void) {
  let isWanted = false

  function run() {
    if (!isWanted) return
    isWanted = false
    work()
  }

  return {
    request() {
      if (isWanted) return
      isWanted = true
      // Where a browser has no priorities, the work is done at once.
      const { scheduler } = globalThis as { scheduler?: Scheduler }
      if (scheduler) void scheduler.postTask(run, { priority: 'background' })
      else run()
    },
    cancel() {
      isWanted = false
    },
  }
}
