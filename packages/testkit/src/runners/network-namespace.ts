import { readProcFile } from '../host/process.ts'

const TCP_LISTEN = '0A'

const readNetworkTable = (file: string) =>
  readProcFile('self', `net/${file}`)
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))

/** Returns the TCP ports that are listening in this network namespace. */
export function listListeningPorts(): number[] {
  const sockets = ['tcp', 'tcp6'].flatMap(readNetworkTable).filter((row) => row[3] === TCP_LISTEN)
  return sockets.map((row) => Number.parseInt(row[1]?.split(':')[1] ?? '', 16))
}

/** Counts the connections and datagrams, from any process in this namespace, that the kernel could not deliver. */
export function countUndeliveredPackets(): number {
  const rows = readNetworkTable('snmp')
  const ipv4Counts = ['OutNoRoutes', 'AttemptFails', 'NoPorts'].map((name) => {
    const headerIndex = rows.findIndex((row) => row.includes(name))
    return rows[headerIndex + 1]?.[rows[headerIndex]?.indexOf(name) ?? -1]
  })
  const ipv6Count = readNetworkTable('snmp6').find(([name]) => name === 'Ip6OutNoRoutes')?.[1]
  return [...ipv4Counts, ipv6Count].reduce((sum, count) => sum + (Number(count) || 0), 0)
}
