// The remote build puts this in place of Chakra's own provider module, so that a Chakra component which a
// remote bundles finds the host's theme.
export { ChakraProvider, useChakraContext } from '@chakra-ui/react';
