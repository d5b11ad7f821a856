import { normalizeVector, type Vector, VectorSpace } from './vector-space.ts'
import { Vocabulary } from './vocabulary.ts'

export interface Cluster {
  /** Its most distinctive words. */
  words: string[]
  /** The indexes of its texts, the most typical first. */
  members: number[]
}

type Document = Vector & { textIndex: number }

const MAX_CENTROIDS = 120
/** Minimum cosine similarities: to seed a cluster, to join one, and to merge two. */
const SEED_SIMILARITY = 0.4
const MEMBER_SIMILARITY = 0.22
const MERGE_SIMILARITY = 0.4
const REFINEMENT_ROUNDS = 2
/** A centroid's core terms have at least this fraction of its highest weight. */
const CORE_WEIGHT_RATIO = 0.4
const MAX_LABEL_WORDS = 4

/** Builds a TF-IDF vector for each text, and the list of documents that contain each term. */
function buildIndex(
  texts: readonly string[],
  vocabulary: Vocabulary,
): { documents: Document[]; postings: Document[][] } {
  // Sort, so that the clusters do not depend on the input order.
  const documents = texts
    .map((text, textIndex) => ({ text, textIndex }))
    .sort((left, right) => (left.text < right.text ? -1 : Number(left.text > right.text)))
    .map(({ text, textIndex }): Document => ({ terms: vocabulary.extractTerms(text), weights: [], textIndex }))
  const postings = vocabulary.words.map((): Document[] => [])
  for (const document of documents) for (const term of document.terms) postings[term]?.push(document)
  const termWeights = postings.map(({ length: frequency }, term) => {
    // Cap the weight of rare terms, which would otherwise make a text dissimilar to all others.
    const inverseFrequency = Math.log(1 + documents.length / Math.max(frequency, 2 + documents.length / 50))
    return inverseFrequency * (frequency === 1 ? 0.5 : 1) * vocabulary.getWeightFactor(term)
  })
  for (const document of documents) {
    const weights = document.terms.map((term) => termWeights[term] ?? 0)
    document.weights = normalizeVector(document.terms, weights).weights
  }
  return { documents, postings }
}

/** Seeds one centroid per term, starting with the terms whose documents are many and similar. */
function seedCentroids(space: VectorSpace, postings: readonly Document[][]): Vector[] {
  const seeds = postings
    .filter(({ length }) => length > 1)
    .map((documents) => ({ documents, score: space.computeCohesion(documents) * Math.log(1 + documents.length) }))
    .sort((left, right) => right.score - left.score)
  const assigned = new Set<Document>()
  const centroids: Vector[] = []
  for (const { documents } of seeds) {
    const unassigned = documents.filter((document) => !assigned.has(document))
    if (unassigned.length < 2 || unassigned.length * 2 < documents.length) continue
    const similarities = space.computeSimilarities(unassigned, space.computeCentroid(unassigned))
    const members = unassigned.filter((_, index) => (similarities[index] ?? 0) >= SEED_SIMILARITY)
    if (members.length < 2) continue
    for (const document of members) assigned.add(document)
    if (centroids.push(space.computeCentroid(members)) === MAX_CENTROIDS) break
  }
  return centroids
}

/** Assigns each document to its nearest centroid, if that is similar enough. Returns the groups, largest first. */
function assignDocuments(documents: readonly Document[], centroids: readonly Vector[]): Document[][] {
  const entries = centroids.flatMap(({ terms, weights }, centroidIndex) =>
    terms.map((term, index) => ({ term, centroidIndex, weight: weights[index] ?? 0 })),
  )
  const entriesByTerm = Map.groupBy(entries, ({ term }) => term)
  const groups = centroids.map((): Document[] => [])
  const scores = new Float64Array(centroids.length)
  for (const document of documents) {
    let [nearestIndex, bestScore] = [-1, MEMBER_SIMILARITY]
    scores.fill(0)
    for (let index = 0; index < document.terms.length; index++) {
      for (const { centroidIndex, weight } of entriesByTerm.get(document.terms[index] as number) ?? []) {
        const score = (scores[centroidIndex] =
          (scores[centroidIndex] as number) + weight * (document.weights[index] as number))
        if (score <= bestScore) continue
        nearestIndex = centroidIndex
        bestScore = score
      }
    }
    groups[nearestIndex]?.push(document)
  }
  return groups.filter(({ length }) => length > 1).sort((left, right) => right.length - left.length)
}

function getCoreTerms({ terms, weights }: Vector): number[] {
  return terms.filter((_, index) => (weights[index] ?? 0) >= (weights[0] ?? 0) * CORE_WEIGHT_RATIO)
}

/** Requires two shared terms, so that "crash at launch" does not match "crash on upload". */
function sharesCoreTerms(left: Vector, right: Vector): boolean {
  const rightTerms = getCoreTerms(right)
  return getCoreTerms(left).filter((term) => rightTerms.includes(term)).length > 1
}

/** Merges groups that are similar or have the same main topic, and returns the new centroids. */
function mergeGroups(space: VectorSpace, vocabulary: Vocabulary, groups: readonly Document[][]): Vector[] {
  const mergedGroups: (Vector & { topic: number | undefined; members: Document[] })[] = []
  for (const members of groups) {
    const centroid = space.computeCentroid(members)
    const similarities = space.computeSimilarities(mergedGroups, centroid)
    const topic = getCoreTerms(centroid).find((term) => vocabulary.isTopic(term))
    const match = mergedGroups.find((group, index) => {
      const similarity = similarities[index] ?? 0
      if (similarity >= MERGE_SIMILARITY || (topic !== undefined && topic === group.topic)) return true
      return similarity >= MEMBER_SIMILARITY && sharesCoreTerms(centroid, group)
    })
    if (match) match.members = match.members.concat(members)
    else mergedGroups.push({ ...centroid, topic, members })
  }
  return mergedGroups.map(({ members }) => space.computeCentroid(members))
}

/** Joins Chinese bigrams in `words` back into the phrases that they form in `typicalText`. */
function joinBigrams(words: readonly string[], typicalText: string): string[] {
  const expandBigram = (word: string) => {
    let startIndex = typicalText.indexOf(word)
    let endIndex = startIndex + 2
    if (startIndex < 0 || !/^\p{Script=Han}/u.test(word)) return word
    while (startIndex > 0 && words.includes(typicalText.slice(startIndex - 1, startIndex + 1))) startIndex--
    while (endIndex < typicalText.length && words.includes(typicalText.slice(endIndex - 1, endIndex + 1))) endIndex++
    return typicalText.slice(startIndex, endIndex)
  }
  return [...new Set(words.map(expandBigram))]
}

/** Clusters normalized texts by their words, largest cluster first. A text that resembles no other is in no cluster. */
export function clusterTexts(texts: readonly string[]): Cluster[] {
  const vocabulary = new Vocabulary()
  const { documents, postings } = buildIndex(texts, vocabulary)
  const space = new VectorSpace(postings.length)
  let groups = assignDocuments(documents, seedCentroids(space, postings))
  for (let round = 0; round < REFINEMENT_ROUNDS; round++)
    groups = assignDocuments(documents, mergeGroups(space, vocabulary, groups))
  return groups.map((group) => {
    const centroid = space.computeCentroid(group)
    const similarities = space.computeSimilarities(group, centroid)
    const members = group
      .map(({ textIndex }, index) => ({ textIndex, similarity: similarities[index] ?? 0 }))
      .sort((left, right) => right.similarity - left.similarity)
      .map(({ textIndex }) => textIndex)
    const words = getCoreTerms(centroid)
      .filter((term) => (postings[term]?.length ?? 0) > 1)
      .flatMap((term) => vocabulary.words[term] ?? [])
    return {
      words: joinBigrams(words.slice(0, 2 * MAX_LABEL_WORDS), texts[members[0] ?? 0] ?? '').slice(0, MAX_LABEL_WORDS),
      members,
    }
  })
}
