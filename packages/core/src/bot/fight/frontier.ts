import { Field, hashOf, Size } from './node'

/** The best nodes of one depth, each position once. It allocates nothing after it is made. */
export class Frontier {
  size = 0
  /** A node has to be worth more than this to get in. */
  bar = -Infinity
  private readonly nodes: Int32Array
  private readonly hashes: Int32Array
  /** The slots of `nodes` as a heap with the worst on top, and each slot's place in that heap. */
  private readonly heap: Int32Array
  private readonly places: Int32Array
  /** The slot that last took a node with those low bits in its hash. */
  private readonly slotsByHash: Int32Array

  constructor(private readonly capacity: number) {
    this.nodes = new Int32Array(capacity * Size.Node)
    this.hashes = new Int32Array(capacity)
    this.heap = new Int32Array(capacity)
    this.places = new Int32Array(capacity)
    this.slotsByHash = new Int32Array(16 << (32 - Math.clz32(capacity)))
  }

  clear() {
    this.size = 0
    this.bar = -Infinity
  }

  /** Takes a copy of a node that is over the bar, in place of its worse twin or, when full, of the worst. */
  add(node: Int32Array) {
    const hash = hashOf(node)
    const bucket = hash & (this.slotsByHash.length - 1)
    let slot = this.slotsByHash[bucket]!
    let place = 0
    if (slot < this.size && this.hashes[slot] === hash) {
      if (this.worthOf(slot) >= node[Field.Worth]!) return
      place = this.places[slot]!
    } else if (this.size < this.capacity) {
      slot = place = this.size++
    } else {
      slot = this.heap[0]!
    }
    for (let at = 0; at < Size.Node; at++) this.nodes[slot * Size.Node + at] = node[at]!
    this.hashes[slot] = hash
    this.slotsByHash[bucket] = slot
    this.settle(slot, place, this.size)
    if (this.size === this.capacity) this.bar = this.worthOf(this.heap[0]!)
  }

  /** Puts the nodes in order, best first. Nothing may be added after that. */
  sort() {
    for (let last = this.size - 1; last > 0; last--) {
      const worst = this.heap[0]!
      this.settle(this.heap[last]!, 0, last)
      this.heap[last] = worst
    }
  }

  read(rank: number, node: Int32Array) {
    const start = this.heap[rank]! * Size.Node
    for (let at = 0; at < Size.Node; at++) node[at] = this.nodes[start + at]!
  }

  rootOf(rank: number): number {
    return this.nodes[this.heap[rank]! * Size.Node + Field.Root]!
  }

  private worthOf(slot: number): number {
    return this.nodes[slot * Size.Node + Field.Worth]!
  }

  /** Moves a slot up or down from `place` to where it belongs among the first `size` of the heap. */
  private settle(slot: number, place: number, size: number) {
    const { heap, places } = this
    const worth = this.worthOf(slot)
    for (;;) {
      let next = (place - 1) >> 1
      if (!place || this.worthOf(heap[next]!) <= worth) {
        next = 2 * place + 1
        if (next + 1 < size && this.worthOf(heap[next + 1]!) < this.worthOf(heap[next]!)) next++
        if (next >= size || this.worthOf(heap[next]!) >= worth) break
      }
      heap[place] = heap[next]!
      places[heap[place]!] = place
      place = next
    }
    heap[place] = slot
    places[slot] = place
  }
}
