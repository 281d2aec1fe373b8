import { expose } from 'comlink'
import { generateLand } from '@shared/generate/generate'

expose(generateLand)
