interface Scheduler {
  postTask(task: () => void, options: { priority: 'user-visible' }): Promise<void>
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
      // After an input the frame comes before such a task, which a busy page cannot starve. With no scheduler, it is now.
      const { scheduler } = globalThis as { scheduler?: Scheduler }
      // A page may have given the name to a thing of its own, such as a calendar.
      if (typeof scheduler?.postTask === 'function') void scheduler.postTask(run, { priority: 'user-visible' })
      else run()
    },
    cancel() {
      isWanted = false
    },
  }
}
