import { diagram, type HelpDiagram } from '../squares/help-diagrams.js';

const from = (origin: string, ends: string): string[] => ends.split(' ').map((end) => `${origin} ${end}`);

// Pieces that only keep a position legal stand on the first two ranks, out of the picture.
export const HELP_DIAGRAMS: readonly HelpDiagram[] = [
  diagram('goal', '6k1/5ppp/8/8/2R5/8/8/K7 w - - 0 1', ['c4 c8']),
  diagram('lines', '8/8/1R3B2/8/7p/8/8/K6k w - - 0 1', [
    ...from('b6', 'b8 b4 a6 d6'),
    ...from('f6', 'd8 h8 d4 h4'),
  ]),
  diagram('queen', '8/8/2Q3K1/8/8/8/8/k7 w - - 0 1', [
    ...from('c6', 'a8 c8 e8 a6 e6 a4 c4 e4'),
    ...from('g6', 'f7 g7 h7 f6 h6 f5 g5 h5'),
  ]),
  diagram('knight', '8/8/3N4/8/8/8/P7/K6k w - - 0 1', from('d6', 'c8 e8 b7 f7 b5 f5 c4 e4')),
  diagram('pawn', '8/1p6/4p2p/3N3P/8/8/8/K6k b - - 0 1', ['b7 b5', 'e6 d5', 'e6 e5'], ['h6 h5']),
  diagram('promotion', '8/1P6/8/4Pp2/8/8/8/K6k w - f6 0 1', ['b7 b8', 'e5 f6']),
  diagram('castling', 'r3k2r/ppp2ppp/8/8/3R4/8/8/K7 b kq - 0 1', ['e8 g8'], ['e8 c8']),
  diagram('draws', '7k/8/6Q1/4K3/8/8/8/8 b - - 0 1', [], from('h8', 'g8 g7 h7')),
];
