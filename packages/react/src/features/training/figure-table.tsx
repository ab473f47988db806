import type { ReactNode } from 'react'
import { breakingAtSlash } from '../../parts/slashes'

interface FigureTableProps {
  name: string
  label: string
  columns?: readonly string[]
  /** The first cell of each row names it. */
  rows: readonly (readonly ReactNode[])[]
}

export const FigureTable = ({ name, label, columns, rows }: FigureTableProps) => (
  <table className="blocks-table" data-table={name} aria-label={label}>
    {columns && (
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {breakingAtSlash(column)}
            </th>
          ))}
        </tr>
      </thead>
    )}
    <tbody>
      {rows.map(([heading, ...cells], row) => (
        <tr key={row}>
          <th scope="row">{heading}</th>
          {cells.map((cell, column) => (
            <td key={column}>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
)
