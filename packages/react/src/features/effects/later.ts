import { createDeferral } from '../../base/defer'

/** Work that waits until the frame with the input's own result is drawn, so that no effect delays that. */
export function createLater() {
  const jobs: (() => void)[] = []
  const soon = createDeferral(() => jobs.splice(0).forEach((job) => job()))
  return {
    add(job: () => void) {
      jobs.push(job)
      soon.request()
    },
    cancel: () => void jobs.splice(0),
  }
}
