/** A sparse unit vector: `weights[i]` is the weight of `terms[i]`. */
export interface Vector {
  terms: number[]
  weights: number[]
}

const MAX_CENTROID_TERMS = 24

export function normalizeVector(terms: number[], weights: number[]): Vector {
  const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0))
  return { terms, weights: weights.map((weight) => weight / length) }
}

/** Operations on sums of sparse vectors. They reuse one dense array, which is several times faster than a Map per sum. */
export class VectorSpace {
  readonly #sum: Float64Array

  constructor(termCount: number) {
    this.#sum = new Float64Array(termCount)
  }

  /** Returns the normalized sum, limited to its heaviest terms in descending order. */
  computeCentroid(vectors: readonly Vector[]): Vector {
    return this.#withSum(vectors, (usedTerms, getWeight) => {
      const topTerms: number[] = []
      for (const term of usedTerms) {
        let index = topTerms.length
        while (index > 0 && getWeight(topTerms[index - 1] as number) < getWeight(term)) index--
        if (index < MAX_CENTROID_TERMS) topTerms.splice(index, 0, term)
        if (topTerms.length > MAX_CENTROID_TERMS) topTerms.pop()
      }
      return normalizeVector(topTerms, topTerms.map(getWeight))
    })
  }

  /** Returns the mean cosine similarity over all pairs. Requires at least two vectors. */
  computeCohesion(vectors: readonly Vector[]): number {
    const squaredLength = this.#withSum(vectors, (usedTerms, getWeight) =>
      usedTerms.reduce((sum, term) => sum + getWeight(term) ** 2, 0),
    )
    return (squaredLength - vectors.length) / (vectors.length * (vectors.length - 1))
  }

  /** Returns the cosine similarity of each of `vectors` to `target`. */
  computeSimilarities(vectors: readonly Vector[], target: Vector): number[] {
    return this.#withSum([target], (_, getWeight) =>
      vectors.map(({ terms, weights }) =>
        terms.reduce((sum, term, index) => sum + getWeight(term) * (weights[index] as number), 0),
      ),
    )
  }

  #withSum<Result>(
    vectors: readonly Vector[],
    readSum: (usedTerms: number[], getWeight: (term: number) => number) => Result,
  ): Result {
    const sum = this.#sum
    const usedTerms: number[] = []
    for (const { terms, weights } of vectors) {
      for (let index = 0; index < terms.length; index++) {
        const term = terms[index] as number
        if (sum[term] === 0) usedTerms.push(term)
        sum[term] = (sum[term] as number) + (weights[index] as number)
      }
    }
    const result = readSum(usedTerms, (term) => sum[term] as number)
    for (const term of usedTerms) sum[term] = 0
    return result
  }
}
