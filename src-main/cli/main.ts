#!/usr/bin/env node
import { Command } from 'commander'
import { messageOf } from '@shared/user-error'
import { version } from '../../package.json'
import { addLauncher } from './launch'

/** `cli/<name>.command.ts` exports by default a function that adds its subcommand to the program. */
const subcommands = import.meta.glob<(program: Command) => void>('./*.command.ts', { eager: true, import: 'default' })

const program = new Command('temask-atlas').version(version).enablePositionalOptions()
addLauncher(program)
for (const add of Object.values(subcommands)) add(program)

await program.parseAsync().catch((error: unknown) => program.error(`error: ${messageOf(error)}`))
